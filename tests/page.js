// Appended to out/index.html by .ci/check-page. The result goes in the page's title.
(async () => {
  const wait = (ms = 50) => new Promise((resolve) => setTimeout(resolve, ms));
  const expect = (what, holds) => {
    if (!holds) throw new Error(what);
  };
  const press = (key) => (dispatchEvent(new KeyboardEvent("keydown", { key })), wait());
  const loaded = (image) => image.naturalWidth > 0;

  await new Promise((resolve) => addEventListener("load", resolve));
  const cards = [...document.querySelectorAll(".card img")];
  expect("a picture for each stage", cards.length === stages.length && cards.every(loaded));
  await press("ArrowRight");
  expect("the arrow opens the first stage", location.hash === "#01-gradient");
  expect("code stays text", byId("diff").textContent.includes("#include <vector>"));

  location.hash = "#07-animation";
  await wait();
  expect("no slider for an equal reference", !byId("mode-reference"));
  byId("mode-play").click();
  await wait(1000);
  expect("the animation plays", slider.value > 0 && byId("frame").src.endsWith(".jpg"));

  await press("ArrowRight");
  byId("mode-previous").click();
  slider.value = 250;
  slider.oninput();
  expect("the slider wipes", byId("other").src.includes("07-") && byId("other").style.clipPath.includes("75%"));
  byId("mode-reference").click();
  await wait(500);
  expect("the reference shows", byId("other").src.endsWith("reference.png") && loaded(byId("other")));
  expect("the diff is coloured", document.querySelector(".added") && document.querySelector(".removed"));

  byId("zoom").click();
  expect("zoom", byId("picture").clientWidth > 3 * byId("viewport").clientWidth && byId("viewport").scrollLeft > 0);
  expect("the page fits its window", document.documentElement.scrollWidth <= innerWidth);
  await press("ArrowLeft");
  expect("the arrow steps back", location.hash === "#07-animation");
})().then(
  () => (document.title = "passed"),
  (error) => (document.title = `failed: ${error.message}`),
);
