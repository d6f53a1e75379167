// Inside <gamenight-card>, which names its frame, tell the element how tall to be.
if (window.name === "gamenight-card") {
  const { body } = document;
  const report = () => {
    const { width, height } = body.getBoundingClientRect();
    if (width) parent.postMessage({ gamenightHeight: Math.ceil(height) }, "*");
  };
  body.className = "measured";
  report();
  addEventListener("load", report);
  new ResizeObserver(report).observe(body);
}
