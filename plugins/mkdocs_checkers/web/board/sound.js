// Sound is off until the reader turns it on.

const KEY = "mkdocs-checkers-sound"; // A matter of the device, so every site on a host shares it.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {boolean | undefined} */
let on;
/** @type {typeof import("./tones.js") | undefined} */
let tones;

const fetchTones = () => import("./tones.js").then((module) => (tones = module), console.warn);

export function isSoundOn() {
  try {
    return (on ??= localStorage.getItem(KEY) === "on");
  } catch {
    return (on = false); // Where storage is blocked, the choice lasts as long as the page.
  }
}

export function toggleSound() {
  on = !isSoundOn();
  sound("move");
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
  } catch (error) {
    console.warn("checkers: the choice of sound is not kept:", error);
  }
  return on;
}

/** @param {import("./tones.js").Sound} name */
export function sound(name) {
  if (!isSoundOn()) return;
  const ready = (speaker ??= new AudioContext());
  ready.resume(); // Safari allows this only during a tap.
  const play = () => tones?.play(ready, name);
  if (tones) play();
  else fetchTones().then(play);
}

if (isSoundOn()) fetchTones(); // Or the first would come late.
