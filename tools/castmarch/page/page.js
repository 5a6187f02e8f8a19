// `stages` is defined just above. The address is #NN-name, or has no stage for the gallery.
const byId = (id) => document.getElementById(id);
const slider = byId("slider");
let stage = null;
let mode = "frame";
let zoom = 1;
let playing = true;

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function buildGallery() {
  let cards;
  stages.forEach((each, i) => {
    if (each.part !== stages[i - 1]?.part) {
      add(byId("gallery"), "h2", { textContent: each.part });
      cards = add(byId("gallery"), "div", { className: "cards" });
    }
    const card = add(cards, "a", { className: "card", href: `#${each.name}` });
    add(card, "img", { src: `${each.name}/frame.png`, alt: "" });
    add(card, "h3", { textContent: each.name + (each.differs ? " (not its reference)" : "") });
    add(card, "p", { textContent: each.idea });
  });
}

function kindOfLine(line) {
  if (/^(\+\+\+ |--- |moved)/.test(line)) return "file";
  return { "+": "added", "-": "removed", "@": "place" }[line[0]] ?? "";
}

const neighbour = (places) => stages[stages.indexOf(stage) + places];
const preview = (number) => `${stage.name}/preview/${number}.jpg`;

// The ways that the current stage can be shown, with their labels.
function modes() {
  return {
    frame: "Frame",
    ...(neighbour(-1) && { previous: "Against previous" }),
    ...(stage.differs && { reference: "Against reference" }),
    ...(stage.frames > 0 && { play: "Animation" }),
  };
}

function showSlider() {
  const wiping = mode === "previous" || mode === "reference";
  byId("frame").src = mode === "play" ? preview(slider.value) : `${stage.name}/frame.png`;
  byId("other").hidden = byId("divider").hidden = byId("left-label").hidden = !wiping;
  byId("other").style.clipPath = `inset(0 ${100 - slider.value / 10}% 0 0)`;
  byId("divider").style.left = `${slider.value / 10}%`;
  byId("right-label").textContent = wiping ? stage.name : `${+slider.value + 1} / ${stage.frames}`;
  byId("pause").textContent = playing ? "Pause" : "Play";
}

function showMode(wanted) {
  const shown = wanted in modes() ? wanted : "frame";
  const keepSlider = shown === mode && shown !== "play";
  mode = shown;
  byId("modes").replaceChildren();
  for (const [name, textContent] of Object.entries(modes())) {
    const button = add(byId("modes"), "button", { id: `mode-${name}`, textContent, onclick: () => showMode(name) });
    button.setAttribute("aria-pressed", name === mode);
  }
  const previous = neighbour(-1)?.name ?? stage.name;
  byId("other").src = mode === "reference" ? `${stage.name}/reference.png` : `${previous}/frame.png`;
  byId("left-label").textContent = mode === "reference" ? "reference" : previous;
  byId("scrubber").hidden = mode === "frame";
  byId("pause").hidden = mode !== "play";
  slider.max = mode === "play" ? stage.frames - 1 : 1000;
  if (!keepSlider) slider.value = mode === "play" ? 0 : 500;
  showSlider();
}

// Keeps the point (x, y) of the viewport, in its pixels, where it is.
function setZoom(wanted, x, y) {
  const viewport = byId("viewport");
  const left = ((viewport.scrollLeft + x) * wanted) / zoom - x;
  const top = ((viewport.scrollTop + y) * wanted) / zoom - y;
  zoom = wanted;
  byId("picture").style.width = `${zoom * 100}%`;
  byId("picture").classList.toggle("zoomed", zoom > 1);
  byId("zoom").textContent = `Zoom ${zoom}×`;
  viewport.scrollTo(left, top);
}

function showAddress() {
  stage = stages.find((each) => `#${each.name}` === location.hash) ?? null;
  byId("gallery").hidden = stage !== null;
  byId("stage").hidden = stage === null;
  document.title = stage?.title ?? "castmarch";
  for (const [id, places] of [["previous", -1], ["next", 1]]) {
    byId(id).removeAttribute("href");
    if (neighbour(places)) byId(id).href = `#${neighbour(places).name}`;
  }
  if (stage === null) return;
  byId("title").textContent = stage.title;
  byId("idea").textContent = stage.idea;
  byId("step").textContent = `${stage.step} lines` + (stage.base ? ` since ${stage.base}` : "");
  byId("diff").replaceChildren();
  for (const line of stage.diff.split("\n")) {
    add(byId("diff"), "div", { textContent: line, className: kindOfLine(line) });
  }
  showMode(mode);
  scrollTo(0, 0);
}

const nextZoom = () => (zoom < 16 ? zoom * 4 : 1);
byId("zoom").onclick = () => setZoom(nextZoom(), byId("viewport").clientWidth / 2, byId("viewport").clientHeight / 2);
byId("picture").onclick = (event) => {
  const box = byId("viewport").getBoundingClientRect();
  setZoom(nextZoom(), event.clientX - box.left, event.clientY - box.top);
};
byId("pause").onclick = () => {
  playing = !playing;
  showSlider();
};
slider.oninput = () => {
  if (mode === "play") playing = false;
  showSlider();
};
slider.onpointerup = () => slider.blur(); // gives the arrow keys back to the stages
addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  if (!id || event.target === slider || event.altKey || event.metaKey) return;
  event.preventDefault();
  byId(id).click();
});
addEventListener("hashchange", showAddress);
setInterval(() => {
  if (stage === null || mode !== "play" || !playing || !byId("frame").complete) return;
  slider.value = (+slider.value + 1) % stage.frames;
  showSlider();
}, 100);

buildGallery();
setZoom(1, 0, 0);
showAddress();
