// Reports an old browser or a cut-off download. It runs first, in syntax that any browser accepts.

// The layout needs these two. The engine checks for what it needs, when it starts.
if (window.CSS?.supports("selector(:has(a)) and (container-type: size)")) {
  document.addEventListener("DOMContentLoaded", () => {
    if ("running" in document.documentElement.dataset) return;
    document.body.textContent = "The download was cut off before the end. Reload to try again.";
  });
} else {
  document.documentElement.appendChild(document.createElement("body")).textContent =
    `This browser is too old for Knockout Whist. It needs one of these, or newer: ${OLDEST_BROWSERS}.`;
  window.stop();
}
