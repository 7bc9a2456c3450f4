// biome-ignore lint/suspicious/noRedundantUseStrict: this is a classic script, not a module
"use strict";
const byId = (id) => document.getElementById(id);
const { views, texts, tables, lanes, devices } = JSON.parse(byId("data").textContent);
for (const track of views.flatMap((each) => each.tracks)) {
  track.frames = track.frames.map(([clock, time, layers, moment, look, wrong, move, tree, writers, device]) =>
    ({ clock, time, layers, moment, look, wrong, move, tree, writers, device }));
  track.marks = track.marks.map(([frame, lane, text, role]) =>
    ({ frame, lane, text, role: ["", "cited", "culprit"][role] }));
}

// The first track of a view leads: `place` is its frame, and the others show the same moment.
let view, frames, marks, place, timer;
const length = () => frames.at(-1).clock || 1;
const percent = (clock) => `${(100 * clock) / length()}%`;
const placeAt = (list, clock) => Math.max(0, list.findLastIndex((frame) => frame.clock <= clock));

function element(tag, className, ...content) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content);
  return made;
}

function shape(tag, attributes, ...content) {
  const made = document.createElementNS(document.querySelector(".sprites").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...content);
  return made;
}

// A nested svg element cuts off what lies outside its column.
function layer([sprite, x, y, opacity = 100, left, right], height) {
  const use = shape("use", { href: `#s${sprite}`, x: x - (left ?? 0), y, opacity: opacity / 100 });
  return left === undefined ? use : shape("svg", { x: left, width: right - left, height }, use);
}

function phone(track, frame) {
  const [width, height] = devices[frame.device];
  const box = `-7 -7 ${width + 14} ${height + 14}`;
  const drawing = shape("svg", { viewBox: box, role: "img", "aria-label": texts[frame.look] },
    shape("g", { "clip-path": `url(#glass${width}x${height})` }, ...frame.layers.map((each) => layer(each, height))),
    shape("use", { href: `#bezel${width}x${height}` }));
  const caption = element("figcaption", "",
    element("div", "", texts[frame.moment]), element("div", frame.wrong ? "bad" : "soft", texts[frame.look]));
  const figure = element("figure", "", element("h3", track.tone, track.name), drawing, caption);
  figure.style.flexBasis = `${width + 20}px`;
  return figure;
}

function show(next, clock) {
  place = Math.min(Math.max(next, 0), frames.length - 1);
  const frame = frames[place];
  // A fix adds or drops callbacks, which shifts its clock by a millisecond or two.
  byId("phones").replaceChildren(...view.tracks.map((track, index) =>
    phone(track, index === 0 ? frame : track.frames[placeAt(track.frames, frame.clock + 0.003)])));
  byId("scrubber").value = clock ?? frame.clock;
  byId("cursor").style.left = percent(clock ?? frame.clock);
  byId("time").textContent = frame.time;
  byId("tree").textContent = texts[frame.tree];
  byId("writers").replaceChildren(...tables[frame.writers].map((row) =>
    element("tr", "", ...row.map((cell) => element("td", "", cell)))));
  byId("events").replaceChildren(...marks.filter((mark) => mark.frame <= place).slice(-6).map((mark) =>
    element("li", mark.role, texts[mark.text])));
}

const seek = (clock) => show(placeAt(frames, clock), clock);

// A bar for each run of frames that share a `key` other than 0.
function spans(key, className) {
  return frames.flatMap((frame, index) => {
    if (!frame[key] || frames[index - 1]?.[key] === frame[key]) return [];
    const end = frames.find((later, at) => at > index && later[key] !== frame[key]) ?? frames.at(-1);
    const bar = element("i", className);
    Object.assign(bar.style, { left: percent(frame.clock), width: percent(end.clock - frame.clock) });
    return [bar];
  });
}

function drawLanes() {
  const rows = lanes.map((name, lane) => [name, marks.filter((mark) => mark.lane === lane).map((mark) => {
    const tick = element("i", mark.role);
    tick.style.left = percent(frames[mark.frame].clock);
    tick.title = texts[mark.text];
    return tick;
  })]);
  rows[0][1].unshift(...spans("move", "span"));
  const cursor = element("div");
  cursor.id = "cursor";
  byId("lanes").replaceChildren(...[["Finding", spans("wrong", "wrong")], ...rows]
    .filter(([, ticks]) => ticks.length > 0).map(([name, ticks]) => {
      const row = element("div", "lane", ...ticks);
      row.dataset.name = name;
      return row;
    }), cursor);
}

function choose(chosen) {
  pause();
  view = chosen;
  ({ frames, marks } = view.tracks[0]);
  for (const [index, each] of views.entries()) byId("views").children[index].setAttribute("aria-pressed", each === view);
  byId("note").textContent = view.note;
  byId("scrubber").max = length();
  drawLanes();
  show(view.opening);
}

function pause() {
  cancelAnimationFrame(timer);
  timer = undefined;
  byId("play").textContent = "Play";
}

function toggle() {
  if (timer !== undefined) return pause();
  let clock = place === frames.length - 1 ? 0 : frames[place].clock;
  let last;
  const tick = (now) => {
    clock = Math.min(clock + ((now - (last ?? now)) / 1000) * byId("speed").value, length());
    last = now;
    seek(clock);
    if (clock < length()) timer = requestAnimationFrame(tick); else pause();
  };
  byId("play").textContent = "Pause";
  timer = requestAnimationFrame(tick);
}

function step(direction, byEvent) {
  pause();
  const mark = direction > 0
    ? marks.find((each) => each.frame > place) : marks.findLast((each) => each.frame < place);
  show(byEvent ? mark?.frame ?? place : place + direction);
}

function drag(event) {
  if (event.buttons !== 1) return;
  const box = byId("lanes").getBoundingClientRect();
  pause();
  seek(Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1) * length());
}

for (const each of views) {
  const button = element("button", "", each.name);
  button.onclick = () => choose(each);
  byId("views").append(button);
}
byId("play").onclick = toggle;
byId("back").onclick = () => step(-1);
byId("forward").onclick = () => step(1);
byId("scrubber").oninput = (event) => { pause(); seek(Number(event.target.value)); };
byId("lanes").onpointerdown = byId("lanes").onpointermove = drag;
document.onkeydown = (event) => {
  const action = {
    " ": toggle,
    ArrowLeft: () => step(-1, event.shiftKey),
    ArrowRight: () => step(1, event.shiftKey),
    Home: () => { pause(); show(0); },
    End: () => { pause(); show(frames.length - 1); },
  }[event.key];
  if (!action || event.metaKey || event.altKey || event.ctrlKey || event.target.matches("select")) return;
  if (event.key === " " && event.target.matches("button")) return;
  event.preventDefault();
  action();
};
choose(views[0]);
