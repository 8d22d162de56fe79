const ECHO_SECONDS = 0.19;

/** Where music and effects are played, each with its own volume. They share a faint echo, and a limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;

  constructor(readonly audio: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 6, ratio: 20, attack: 0.002 });
    // A compressor adds gain of its own to make up for what it takes.
    limiter.connect(new GainNode(audio, { gain: 0.7 })).connect(audio.destination);
    const echo = new DelayNode(audio, { delayTime: ECHO_SECONDS });
    const repeat = new GainNode(audio, { gain: 0.2 });
    echo
      .connect(new BiquadFilterNode(audio, { frequency: 2200 }))
      .connect(repeat)
      .connect(echo);
    repeat.connect(limiter);
    [this.music, this.effects] = [new GainNode(audio, { gain: 0 }), new GainNode(audio, { gain: 0 })];
    for (const channel of [this.music, this.effects]) {
      channel.connect(limiter);
      channel.connect(echo);
    }
  }

  /** In per cent. The ear hears the square of these as even steps. */
  setVolumes(effects: number, music: number): void {
    const { currentTime } = this.audio;
    this.effects.gain.setTargetAtTime((effects / 100) ** 2, currentTime, 0.005);
    this.music.gain.setTargetAtTime(0.8 * (music / 100) ** 2, currentTime, 0.03);
  }
}
