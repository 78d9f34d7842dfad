// First in the page, for a download that ends before the rest of the script has arrived.

document.addEventListener("DOMContentLoaded", () => {
  if ("running" in document.documentElement.dataset) return;
  document.body.textContent = "The download was cut off before the end. Reload to try again.";
});
