// Sound, by Web Audio. A page may make none until the player has pressed something, so the device opens then.

/** @typedef {{left: GainNode, right: GainNode}} Levels */

const FADE_SECONDS = 0.01; // a sudden change of level would click
const FADE_OUT_SECONDS = 0.23; // in which tracks that have been replaced fall to a third
// As on the desktop: see src/platform/speaker.h.
const HEADROOM = 2;
const LIMITER_KNEE = 0.75;
const LIMITER_CEILING = 0.99;

/** @type {AudioContext | undefined} */
let device;
/** @type {AudioNode} which everything plays into, once the device has opened */
let mix;
/** @type {AudioBuffer[]} */
const clips = [];
/** @type {Levels[]} by clip */
const loops = [];

/** @typedef {{ogg: ArrayBuffer, level: number, gain?: GainNode, source?: AudioBufferSourceNode}} Track */
/** @type {Track[][]} by bus, and then by layer */
const buses = [];
/** @type {Track[]} those that startTracks will play */
let nextTracks = [];

/** @param {AudioContext} context */
function createLimiter(context) {
  const room = LIMITER_CEILING - LIMITER_KNEE;
  const curve = Float32Array.from({ length: 1025 }, (_, i) => {
    const value = (i / 512 - 1) * HEADROOM;
    const over = Math.abs(value) - LIMITER_KNEE;
    return over > 0 ? Math.sign(value) * (LIMITER_KNEE + room * Math.tanh(over / room)) : value;
  });
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

export function start() {
  if (!device) {
    device = new AudioContext();
    mix = createLimiter(device);
    for (const bus of buses.keys()) playTracks(device, bus, false);
  }
  if (device.state !== "running") device.resume();
}

/** @param {boolean} hidden */
export function setHidden(hidden) {
  if (hidden) device?.suspend();
  else device?.resume();
}

/**
 * @param {number} clip
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function load(clip, samples, sampleRate) {
  clips[clip] = new AudioBuffer({ length: samples.length, sampleRate });
  clips[clip].getChannelData(0).set(samples);
}

/**
 * @param {AudioContext} context
 * @param {AudioBufferSourceOptions} sound
 * @param {number} left
 * @param {number} right
 * @returns {Levels}
 */
function begin(context, sound, left, right) {
  const source = new AudioBufferSourceNode(context, sound);
  const stereo = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const levels = { left: new GainNode(context, { gain: left }), right: new GainNode(context, { gain: right }) };
  source.connect(levels.left).connect(stereo, 0, 0);
  source.connect(levels.right).connect(stereo, 0, 1);
  stereo.connect(mix);
  source.addEventListener("ended", () => stereo.disconnect());
  source.start();
  return levels;
}

/** @type {(clip: number, left: number, right: number) => void} */
export function play(clip, left, right) {
  if (device?.state === "running") begin(device, { buffer: clips[clip] }, left, right);
}

/** @type {(clip: number, left: number, right: number) => boolean} false until the device has opened */
export function loop(clip, left, right) {
  if (device?.state !== "running") return false;
  loops[clip] ??= begin(device, { buffer: clips[clip], loop: true }, 0, 0);
  loops[clip].left.gain.setTargetAtTime(left, device.currentTime, FADE_SECONDS);
  loops[clip].right.gain.setTargetAtTime(right, device.currentTime, FADE_SECONDS);
  return true;
}

/**
 * Decodes a bus's tracks and plays them in step, unless others have taken their place by then.
 * @param {AudioContext} context
 * @param {number} bus
 * @param {boolean} once
 */
async function playTracks(context, bus, once) {
  const chosen = buses[bus];
  if (!chosen) return;
  const buffers = await Promise.all(chosen.map((track) => context.decodeAudioData(track.ogg).catch(() => null)));
  if (chosen !== buses[bus]) return;
  const together = context.currentTime + 0.05;
  chosen.forEach((track, layer) => {
    const gain = new GainNode(context, { gain: once ? track.level : 0 });
    track.gain = gain;
    track.source = new AudioBufferSourceNode(context, { buffer: buffers[layer], loop: !once });
    track.source.connect(gain).connect(mix);
    track.source.addEventListener("ended", () => gain.disconnect());
    track.source.start(together);
    gain.gain.setTargetAtTime(track.level, together, FADE_SECONDS);
  });
}

/** @type {(ogg: ArrayBuffer, level: number) => void} */
export function addTrack(ogg, level) {
  nextTracks.push({ ogg, level });
}

/** @type {(bus: number, once: boolean) => void} */
export function startTracks(bus, once) {
  const now = device?.currentTime ?? 0;
  for (const track of buses[bus] ?? []) {
    track.gain?.gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE_OUT_SECONDS);
    track.source?.stop(now + 8 * FADE_OUT_SECONDS);
  }
  buses[bus] = once && !device ? [] : nextTracks; // what plays once does not wait for the device
  nextTracks = [];
  if (device) playTracks(device, bus, once);
}

/** @type {(bus: number, layer: number, level: number) => void} */
export function setTrackLevel(bus, layer, level) {
  const track = buses[bus]?.[layer];
  if (!track) return;
  track.level = level;
  const now = device?.currentTime ?? 0;
  track.gain?.gain.cancelScheduledValues(now).setTargetAtTime(level, now, FADE_SECONDS);
}
