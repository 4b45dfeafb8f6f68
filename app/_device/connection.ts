import * as v from 'valibot';
import { USUAL_PAUSE_MS } from '@/lib/bot';
import type { Credentials, PlayRequest } from '@/lib/protocol/room';
import { deadlineOf, dueAt } from '@/lib/room/deadlines';
import { dueTurn, moveIdOf, pauseBeforeMove, timeToThink, turnOf } from '@/lib/room/computer';
import { peopleIn, type Room } from '@/lib/room/room';
import { viewOf } from '@/lib/room/view';
import { bySeat, type Seat, type Viewer } from '@/lib/seat';
import { type ApiError, problemOf, RequestFailed } from '../_browser/api';
import { persisted } from '../_browser/persisted';
import { newRoomState, type RoomConnection } from '../_room/connection';
import { reportMissingCode } from '../_ui/lazy';
import { deviceGame, fetched } from './games';
import { CHANGES, readRoom, submit, submitSystem } from './rooms';
import { secureRandom } from './searching';

const RETRY_MS = 2_000;
/** Before the curtain falls on a shared device: the least time to see that a move was taken, or what came of it. */
const CURTAIN_MS = { taken: 600, result: 1_900 };

/** While time is running in an open game, the page notes the time this often. A longer gap is given back. */
const HEARTBEAT = { every: 1_000, silence: 2_500 };
const REMEMBERED_GAMES = 20;

const heartbeats = persisted(
  'heartbeats',
  'browser',
  v.looseObject({ games: v.fallback(v.array(v.object({ game: v.string(), at: v.number() })), []) }),
);

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A game on this device. While it is open, it also does the server's work: the computer's moves, and the clock. */
export class DeviceConnection implements RoomConnection {
  readonly state = newRoomState();
  private room: Room | undefined;
  private isOpen = false;
  private isThinking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** On a shared device, whoever has lifted the curtain. Behind it, the page is given only what a guest may see. */
  private holder: Viewer = 'guest';
  private roundsSeen = bySeat((): number | undefined => undefined);

  constructor(private readonly game: string) {}

  private get viewer(): Viewer {
    return this.room && peopleIn(this.room).length === 1 ? 'owner' : this.holder;
  }

  get credentials(): Credentials {
    return { game: this.game, session: this.viewer };
  }

  open(): () => void {
    this.isOpen = true;
    const changes = new BroadcastChannel(CHANGES);
    changes.onmessage = ({ data }) => void (data === this.game && this.refresh());
    const beating = setInterval(() => void problemOf(this.keepTime(this.room)), HEARTBEAT.every);
    void this.refresh();
    return () => {
      this.isOpen = false;
      clearTimeout(this.timer);
      clearInterval(beating);
      changes.close();
    };
  }

  play(request: PlayRequest): Promise<ApiError | null> {
    return problemOf(this.playAs(this.viewer, request));
  }

  /** Lifts the curtain for a seat, or with `guest` lowers it. */
  handTo(holder: Viewer): void {
    const rounds = this.state.getState().view?.history.length;
    this.roundsSeen = bySeat((seat) => (seat === this.holder ? rounds : this.roundsSeen[seat]));
    this.holder = holder;
    if (this.room) this.show(this.room);
  }

  private async playAs(viewer: Viewer, request: PlayRequest): Promise<void> {
    if (viewer === 'guest') throw new RequestFailed('try_again');
    const move = (await deviceGame(this.room?.kind)).moveOf(request);
    await this.keepTime(this.room);
    const result = await submit(this.game, viewer, { type: 'play', move }, request.id);
    await this.refresh();
    if (!result.ok) throw new RequestFailed(result.code, result.details);
  }

  /** No time runs while the game is closed, or the device is asleep. Says whether some was given back. */
  private async keepTime(room: Room | undefined): Promise<boolean> {
    if (!room || deadlineOf(room) === null) return false;
    const { game } = this;
    const [from, to] = [
      Math.max(room.givenBackUntil, heartbeats.get().games.find((one) => one.game === game)?.at ?? 0),
      Date.now(),
    ];
    const hasGap = Math.abs(to - from) > HEARTBEAT.silence;
    if (hasGap) await submitSystem(game, { type: 'resume', outages: [{ from, to, grace: 0 }] });
    heartbeats.update(({ games }) => ({
      games: [{ game, at: to }, ...games.filter((one) => one.game !== game)].slice(0, REMEMBERED_GAMES),
    }));
    return hasGap;
  }

  /** A read that fails is tried again, as the game is still there. */
  private async refresh(): Promise<void> {
    try {
      const read = await readRoom(this.game);
      const room = this.isOpen && (await this.keepTime(read)) ? await readRoom(this.game) : read;
      if (!this.isOpen) return;
      if (!room) return this.state.setState({ status: 'deleted' });
      if (room.seq !== this.room?.seq || this.state.getState().status !== 'open') this.show(room);
      void this.think();
    } catch {
      await this.waitOutFailure();
    }
  }

  private async waitOutFailure(): Promise<void> {
    this.state.setState({ status: 'lost' });
    await pause(RETRY_MS);
    if (this.isOpen) await this.refresh();
  }

  private show(room: Room): void {
    this.room = room;
    const { viewer } = this;
    const [before, view] = [this.state.getState().view, viewOf(room, viewer)];
    const roundsSeen = viewer === 'guest' ? undefined : this.roundsSeen[viewer];
    this.state.setState({ status: 'open', view, roundsSeen, clockOffset: Date.now() - performance.now() });

    clearTimeout(this.timer);
    const due = deadlineOf(room) && dueAt(room);
    if (due) this.timer = setTimeout(() => void this.expire(), due - Date.now());
    if (this.holder !== 'guest' && !view.awaiting.includes(this.holder)) {
      const hasResult = view.history.length > (before?.history.length ?? 0);
      this.timer = setTimeout(() => void this.lowerCurtain(room), CURTAIN_MS[hasResult ? 'result' : 'taken']);
    }
  }

  private async lowerCurtain(shown: Room): Promise<void> {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    if (this.isOpen && this.room === shown) this.handTo('guest');
  }

  private async expire(): Promise<void> {
    const problem = await problemOf(
      this.keepTime(this.room).then(() => submitSystem(this.game, { type: 'expire', random: secureRandom })),
    );
    await (problem ? this.waitOutFailure() : this.refresh());
    // A timer can go off a moment early, and is then set again.
    if (this.isOpen && this.room) this.show(this.room);
  }

  private async think(): Promise<void> {
    if (this.isThinking) return;
    this.isThinking = true;
    for (let turn; this.isOpen && this.room && (turn = dueTurn(this.room));) {
      try {
        await this.moveFor(this.room, turn.seat, turn.level);
      } catch (error) {
        if ((error as ApiError).code === 'offline') void reportMissingCode();
        await this.waitOutFailure();
      }
    }
    this.isThinking = false;
  }

  private async moveFor(room: Room, seat: Seat, level: string): Promise<void> {
    const { inWorker } = await deviceGame(room.kind);
    const [move] = await Promise.all([
      fetched(
        inWorker((tasks) =>
          tasks.botMove({ ...turnOf(room, seat, level), tallies: [] }, timeToThink(room, Date.now())),
        ),
      ),
      pause(pauseBeforeMove(room, USUAL_PAUSE_MS, Date.now())),
    ]);
    await this.keepTime(room);
    const result = await submit(this.game, seat, { type: 'play', move }, moveIdOf(room, seat));
    await this.refresh();
    if (this.isOpen && this.room?.seq === room.seq)
      throw new Error(`Its move changed nothing: ${JSON.stringify(result)}`);
  }
}
