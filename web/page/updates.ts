/** Keeps the picture up with the settings: a quick one at once, and the finished one when the hand stops. */
import type { Move } from "../package/index.js";
import { say, sayFailure } from "./dom.js";
import { Cancelled, type Engine } from "./engine.js";
import type { Screen } from "./screen.js";
import type { Settings } from "./settings.js";

/** How long a hand that is down must rest, and one that is not, as between the notches of a wheel. */
const HELD_MILLISECONDS = 500;
const PAUSE_MILLISECONDS = 150;

export interface Listener {
  /** The settings have changed. */
  changed(settings: Settings): void;
  /** Their picture is finished. */
  settled(settings: Settings): void;
  /** Does a little of what can wait; false if nothing is left. */
  idle(): Promise<boolean>;
}

export class Updates {
  settings: Settings = {};
  private lastGood: Settings = {};
  private moves: Move[] = [];
  private isStale = false;
  private needsQuick = false;
  private isHeld = false;
  private lastMove = -Infinity;
  private isRunning = false;
  private timer = 0;

  constructor(
    private readonly engine: Engine,
    private readonly screen: Screen,
    private readonly listener: Listener,
  ) {}

  set(settings: Settings): void {
    this.settings = settings;
    this.isStale = true;
    this.listener.changed(settings);
    this.wake();
  }

  /** As set, from a slider that may still be moving. */
  slide(settings: Settings): void {
    this.needsQuick = !settings.sheet;
    this.lastMove = performance.now();
    this.set(settings);
  }

  move(move: Move): void {
    if (this.settings.sheet) {
      say("A sheet has its own views. Set Sheet to None to turn the model.");
      return;
    }
    this.moves.push(move);
    this.isStale = this.needsQuick = true;
    this.lastMove = performance.now();
    this.wake();
  }

  hold(isDown: boolean): void {
    this.isHeld = isDown;
    if (!isDown) this.lastMove = -Infinity;
    void this.run();
  }

  /** Whatever is being drawn is out of date. */
  private wake(): void {
    this.screen.isBusy = true;
    this.engine.cancel();
    void this.run();
  }

  /** The controls wait for the hand to rest: laying them out again would cost frames. */
  private async showQuick(): Promise<void> {
    const before = this.settings;
    this.needsQuick = false;
    const { settings, image } = await this.engine.ask("move", before, this.moves.splice(0), this.screen.size, this.screen.quickSize);
    if (this.settings === before) this.settings = settings;
    await this.screen.show({ image }, false);
  }

  private async showFinished(): Promise<void> {
    const { settings } = this;
    this.listener.changed(settings);
    const picture = await this.engine.askUntilCancelled("finished", settings);
    if (this.settings !== settings || this.needsQuick) return;
    this.isStale = false;
    await this.screen.show(picture, true);
    this.listener.settled((this.lastGood = settings));
    this.screen.isBusy = this.settings !== settings || this.needsQuick;
  }

  /** Settings that are refused give way to the last that were drawn, and those to none. */
  private recover(error: unknown, refused: Settings): void {
    if (error instanceof Cancelled || refused !== this.settings) return;
    sayFailure(error);
    if (refused === this.lastGood) this.lastGood = {};
    this.listener.changed((this.settings = this.lastGood));
    this.screen.isBusy = this.isStale = Object.keys(refused).length > 0;
  }

  /** False if there is nothing to do for now. */
  private async step(): Promise<boolean> {
    if (!this.isStale) return this.listener.idle();
    const wait = this.lastMove + (this.isHeld ? HELD_MILLISECONDS : PAUSE_MILLISECONDS) - performance.now();
    if (!this.needsQuick && wait > 0) {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => void this.run(), wait);
      return false;
    }
    const tried = this.settings;
    await (this.needsQuick ? this.showQuick() : this.showFinished()).catch((error: unknown) => {
      this.recover(error, tried);
    });
    return true;
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      while (await this.step());
    } finally {
      this.isRunning = false;
    }
  }
}
