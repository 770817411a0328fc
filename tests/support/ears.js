// Notes each sound that a page really plays: when it began by the wall clock, and its length.
(() => {
  const wall = Date.now.bind(Date);
  const sounds = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const begins = Math.max(when, this.context.currentTime);
    const at = wall() + (begins - this.context.currentTime) * 1000;
    sounds.push({ source: this, begins, at, seconds: this.buffer.duration });
    start.call(this, when);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    const index = sounds.findIndex(({ source }) => source === this);
    if (index >= 0 && this.context.currentTime < sounds[index].begins) sounds.splice(index, 1);
    stop.call(this);
  };
  window.heard = () =>
    sounds
      .filter(({ source, begins }) => source.context.currentTime >= begins)
      .map(({ at, seconds }) => ({ at, seconds }));
})();
