// Sound, by Web Audio. A page may make none until the player has pressed something, so the device opens then.

/** @typedef {{left: GainNode, right: GainNode}} Levels */

const FADE_SECONDS = 0.01; // a sudden change of level would click

/** @type {AudioContext | undefined} */
let device;
/** @type {AudioBuffer[]} */
const clips = [];
/** @type {Levels[]} by clip */
const loops = [];

/** @typedef {{ogg: ArrayBuffer, level: number, gain?: GainNode, source?: AudioBufferSourceNode}} Track */
/** @type {Track[]} */
let tracks = [];
/** @type {Track[]} those that startTracks will play */
let nextTracks = [];

export function start() {
  if (!device) {
    device = new AudioContext();
    playTracks(device, tracks);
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
  stereo.connect(context.destination);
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
 * Decodes some tracks and plays them in step, unless others have taken their place by then.
 * @param {AudioContext} context
 * @param {Track[]} chosen
 */
async function playTracks(context, chosen) {
  const buffers = await Promise.all(chosen.map((track) => context.decodeAudioData(track.ogg).catch(() => null)));
  if (chosen !== tracks) return;
  const together = context.currentTime + 0.05;
  chosen.forEach((track, index) => {
    track.source = new AudioBufferSourceNode(context, { buffer: buffers[index], loop: true });
    track.gain = new GainNode(context, { gain: 0 });
    track.source.connect(track.gain).connect(context.destination);
    track.source.start(together);
    setTrackLevel(index, track.level);
  });
}

/** @param {ArrayBuffer} ogg */
export function addTrack(ogg) {
  nextTracks.push({ ogg, level: 0 });
}

export function startTracks() {
  for (const track of tracks) track.source?.stop();
  tracks = nextTracks;
  nextTracks = [];
  if (device) playTracks(device, tracks);
}

/** @type {(index: number, level: number) => void} */
export function setTrackLevel(index, level) {
  const track = tracks[index];
  if (!track) return;
  track.level = level;
  track.gain?.gain.setTargetAtTime(level, track.gain.context.currentTime, FADE_SECONDS);
}
