/* global window, document, performance, HTMLMediaElement, setInterval, clearInterval, requestAnimationFrame, setTimeout */
// Runs before any script of the console and of the bare page, and times both in the same way.
const elements = new Set();
const sounding = () => [...elements].filter((media) => !media.paused);
window.probe = { mostSounding: 0, loaded: () => [...elements].filter((media) => media.src).length, sounding };

const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
  elements.add(this);
  const started = play.call(this);
  window.probe.mostSounding = Math.max(window.probe.mostSounding, sounding().length);
  return started;
};

window.addEventListener(
  'keydown',
  ({ timeStamp }) => {
    const before = sounding();
    const since = () => performance.now() - timeStamp;
    const running = new Promise((resolve) => {
      const poll = setInterval(() => {
        const started = sounding().some((media) => !before.includes(media) && media.currentTime > 0);
        if (!started && since() < 10_000) return;
        clearInterval(poll);
        resolve(since());
      }, 2);
    });
    // The console puts a clip's element into the page as it draws the clip. The bare page draws nothing.
    const drawn = running.then(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const shown = () => sounding().every((media) => media.isConnected) || !document.querySelector('main');
      do await frame();
      while (!shown());
      await new Promise((resolve) => setTimeout(resolve));
      return since();
    });
    window.probe.last = Promise.all([running, drawn]);
  },
  { capture: true },
);
