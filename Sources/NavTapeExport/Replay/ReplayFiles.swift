// Made from Sources/Embedded/Replay by "make generate". Do not edit.
// swift-format-ignore-file

enum ReplayFiles {
  static let replayCss: String = #"""
:root {
  color-scheme: light dark;
  --page: #F5F6F8; --card: #FFFFFF; --ink: #15181E; --soft: #5A6272; --line: #DDE1E8;
  --bad: #D0122A; --good: #137A43; --accent: #0A6CFF; --bezel: #15181E; --gutter: 76px;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0D0F14; --card: #171B23; --ink: #ECEEF2; --soft: #9AA3B4; --line: #2B313D;
    --bad: #FF6B79; --good: #55D48F; --accent: #5C9DFF; --bezel: #4A5160;
  }
}
* { box-sizing: border-box }
body {
  max-width: 1180px; margin: 0 auto; padding: 20px; background: var(--page); color: var(--ink);
  font: 15px/1.45 -apple-system, Inter, "Helvetica Neue", Arial, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: clamp(19px, 2.4vw, 25px); line-height: 1.25 }
h2 { margin: 0 0 6px; color: var(--soft); font-size: 12px; letter-spacing: .05em; text-transform: uppercase }
p, ol, ul, pre, figure { margin: 0 }
ol { padding-left: 22px }
footer, #note { margin-top: 10px; font-size: 13px }
.soft { color: var(--soft) } .bad { color: var(--bad) } .good { color: var(--good) }
.sprites { position: absolute; width: 0; height: 0 }

main {
  display: grid; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); gap: 16px; margin-top: 14px; align-items: start;
}
.player, section { padding: 14px 16px; border: 1px solid var(--line); border-radius: 14px; background: var(--card) }
aside { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px }
@media (max-width: 820px) {
  body { padding: 12px }
  main { grid-template-columns: minmax(0, 1fr) }
}

button, select {
  min-width: 40px; padding: 6px 12px; border: 1px solid var(--line); border-radius: 9px;
  background: var(--card); color: inherit; font: inherit; cursor: pointer;
}
button[aria-pressed="true"], #play { border-color: var(--ink); background: var(--ink); color: var(--card) }
#play { width: 76px; font-weight: 600 }
nav, .controls { display: flex; gap: 6px; align-items: center }
nav { justify-content: center }
#time { margin-left: auto; font-variant-numeric: tabular-nums }

#phones { display: flex; gap: 7%; justify-content: center; margin: 12px 0 }
figure { min-width: 0; text-align: center }
figure > svg { display: block; width: 100%; margin: 4px 0 }
figure h3 { margin: 0; font-size: 17px }
figcaption div { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
figcaption .bad { font-weight: 700 }

#scrubber {
  width: calc(100% - var(--gutter) + 16px); margin: 12px 0 2px calc(var(--gutter) - 8px); accent-color: var(--accent);
}
#lanes { position: relative; margin-left: var(--gutter); cursor: pointer; touch-action: pan-y }
.lane { position: relative; height: 20px; border-top: 1px solid var(--line) }
.lane::before {
  content: attr(data-name); position: absolute; left: calc(-1 * var(--gutter)); color: var(--soft); font-size: 12px;
}
.lane i {
  position: absolute; top: 4px; width: 3px; height: 11px; margin-left: -1px; border-radius: 2px; background: var(--soft);
}
.lane .span { margin: 0; background: var(--accent); opacity: .45 }
.lane .wrong { min-width: 6px; margin: 0; background: var(--bad) }
.lane .cited { z-index: 1; background: var(--bad) }
.lane .culprit { z-index: 2; width: 11px; margin-left: -5px; border-radius: 50%; background: var(--bad) }
#cursor {
  position: absolute; top: 0; bottom: 0; width: 2px; margin-left: -1px; background: var(--ink); pointer-events: none;
}

#events { min-height: 120px; padding: 0; list-style: none; color: var(--soft); font-size: 13.5px }
#events li:last-child { color: var(--ink) }
#events li.cited, #events li.culprit { color: var(--bad) }
#events li.culprit { font-weight: 700 }
#events li.culprit::after { content: " \2190  culprit" }
table { width: 100%; border-collapse: collapse; font-size: 13.5px }
td { padding: 2px 10px 2px 0; vertical-align: top }
td:nth-child(-n + 2) { overflow-wrap: break-word }
td:nth-child(2) { font-weight: 600 }
td:nth-child(3) { color: var(--soft) }
pre { overflow-x: auto; font: 13px/1.5 ui-monospace, Menlo, monospace }

"""#

  static let replayHtml: String = #"""
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{{title}}</title>
{{styles}}
</head>
<body>
<svg class="sprites" aria-hidden="true">{{definitions}}</svg>
<header>
  <h1>{{title}}</h1>
  <p class="soft">{{environment}}</p>
</header>
<main>
  <div class="player">
    <nav id="views"></nav>
    <div id="phones"></div>
    <div class="controls">
      <button type="button" id="back" aria-label="One frame back">&#x2039;</button>
      <button type="button" id="play">Play</button>
      <button type="button" id="forward" aria-label="One frame forward">&#x203A;</button>
      <select id="speed" aria-label="Speed">
        <option value="0.25">&#xBC;&#xD7;</option>
        <option value="0.5" selected>&#xBD;&#xD7;</option>
        <option value="1">1&#xD7;</option>
      </select>
      <output id="time"></output>
    </div>
    <input id="scrubber" type="range" min="0" step="any" aria-label="Time">
    <div id="lanes"></div>
    <p id="note" class="soft"></p>
  </div>
  <aside>
    {{stepsAndFix}}
    <section><h2>Events up to here</h2><ul id="events"></ul></section>
    <section><h2>Last writers</h2><table><tbody id="writers"></tbody></table></section>
    <section><h2>Controllers</h2><pre id="tree"></pre></section>
  </aside>
</main>
<footer class="soft">Space plays. &#x2190; and &#x2192; step a frame, with Shift an event.
  {{disclaimer}}</footer>
{{data}}
{{script}}
</body>
</html>

"""#

  static let replayJs: String = #"""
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

"""#

  static let all: [(name: String, text: String)] = [
    ("replay.css", replayCss),
    ("replay.html", replayHtml),
    ("replay.js", replayJs),
  ]
}
