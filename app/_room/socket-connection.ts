import { applyPatch } from 'fast-json-patch';
import type { Socket } from 'socket.io-client';
import { shallow } from 'zustand/shallow';
import { SYNC_INTERVAL_MS } from '@/lib/protocol/limits';
import type { Credentials, ErrorBody, PlayRequest } from '@/lib/protocol/room';
import type { ClientEvents, PresenceState, ServerEvents } from '@/lib/protocol/socket';
import { type Seat, SEATS } from '@/lib/seat';
import { type ApiError, RequestFailed, RETRYABLE } from '../_browser/api';
import { openSocket } from '../_browser/sockets';
import { newRoomState, type RoomConnection } from './connection';

const RETRY_HANDSHAKE_MS = 1_000;
/** A reading that is behind by less than this was only held up on its way. */
const CLOCK_SLACK_MS = 400;
const CLOCK_NOISE_MS = 30;
/** Socket.IO's own `retries` are not used: in a browser, an answer that comes twice drops the next event of its queue. */
const ANSWER_MS = 5_000;

/** A game on the server. */
export class SocketConnection implements RoomConnection {
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly state = newRoomState();

  constructor(readonly credentials: Credentials) {
    this.socket = openSocket('/', {
      auth: { ...credentials, compact: true },
      ackTimeout: ANSWER_MS,
      autoConnect: false,
    });
  }

  open(): () => void {
    const { socket, state } = this;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const check = (): void => void this.check();
    const tellVisibility = (): void => this.tellIdle(0);
    let checking = setInterval(check, SYNC_INTERVAL_MS);
    socket
      .on('connected', ({ member }) => state.setState({ member }))
      .on('init', ({ present, awaySince, watching, now, earlierLines = 0, ...view }) => {
        this.setPresence({ present, awaySince, watching, now });
        state.setState({ status: 'open', view, earlierLines });
        if (document.hidden) tellVisibility();
      })
      .on('update', (change) => {
        clearInterval(checking);
        checking = setInterval(check, SYNC_INTERVAL_MS);
        this.update(change);
      })
      .on('attendance', (presence) => this.setPresence(presence))
      .on('joined', ({ seat }) => state.getState().view?.seats[seat] || this.markPresent(seat))
      .on('disconnect', (reason) => {
        state.setState({ status: 'lost' });
        // The next handshake tells whether the seat was reopened, or the game deleted.
        if (reason === 'io server disconnect') socket.connect();
      })
      .on('connect_error', ({ data }: Error & { data?: ErrorBody }) => {
        const isFinal = data && !RETRYABLE.includes(data.code);
        state.setState({ status: !isFinal ? 'lost' : data.code === 'no_such_session' ? 'unseated' : 'deleted' });
        // Socket.IO tries again by itself only when the server gave no answer.
        if (data && !isFinal) retry = setTimeout(() => socket.connect(), RETRY_HANDSHAKE_MS);
      })
      .connect();

    document.addEventListener('visibilitychange', check);
    document.addEventListener('visibilitychange', tellVisibility);
    return () => {
      clearTimeout(retry);
      clearInterval(checking);
      document.removeEventListener('visibilitychange', check);
      document.removeEventListener('visibilitychange', tellVisibility);
      socket.off().disconnect();
    };
  }

  tellIdle(milliseconds: number): void {
    const told = { hidden: document.hidden || milliseconds > 0, milliseconds };
    if (this.socket.connected) this.socket.emit('visibility', told, () => undefined);
  }

  private update({ seq, patch }: Parameters<ServerEvents['update']>[0]): void {
    const { view } = this.state.getState();
    if (view?.seq !== seq - 1) return void this.check();
    const changed = applyPatch(view, patch, false, false).newDocument;
    this.state.setState({ view: changed, ...(changed.history.length > view.history.length && { cameOrWent: null }) });
  }

  async readEarlierChat(): Promise<void> {
    const before = this.state.getState().earlierLines;
    const answer = await this.socket.emitWithAck('chat', { before }).catch(() => null);
    if (!answer?.ok) throw new RequestFailed(answer?.code ?? 'offline', answer?.details);
    this.state.setState(({ view, earlierLines }) =>
      view && earlierLines === before
        ? { view: { ...view, chat: [...answer.chat, ...view.chat] }, earlierLines: answer.earlierLines }
        : {},
    );
  }

  async play(request: PlayRequest): Promise<ApiError | null> {
    const { socket } = this;
    const seq = this.state.getState().view?.seq;
    try {
      const answer = await socket.emitWithAck('play', request);
      // The change that a move makes comes before its answer, unless that broadcast was lost.
      if (answer.ok && this.state.getState().view?.seq === seq) await this.check();
      return answer.ok ? null : answer;
    } catch {
      return { code: 'offline', details: {} };
    }
  }

  /** Broadcasts are only hints: this asks the server whether the view is still the latest. */
  private async check(): Promise<void> {
    if (!this.socket.connected) return;
    const held = { seq: this.state.getState().view?.seq ?? 0 };
    const answer = await this.socket.emitWithAck('sync', held).catch(() => null);
    if (answer?.ok) this.setPresence(answer);
  }

  /** Someone who has just sat down was never away. */
  private markPresent(seat: Seat): void {
    this.state.setState(({ present }) => ({ present: { ...present, [seat]: true }, cameOrWent: null }));
  }

  private setPresence({ present, awaySince, watching, now }: PresenceState): void {
    const before = this.state.getState();
    const clockOffset = now - performance.now();
    const gain = clockOffset - before.clockOffset;
    if (gain > CLOCK_NOISE_MS || gain < -CLOCK_SLACK_MS) this.state.setState({ clockOffset });
    if (shallow(before.present, present) && shallow(before.awaySince, awaySince) && shallow(before.watching, watching))
      return;
    const hasChanged = (seat: Seat): boolean =>
      seat !== before.view?.you &&
      Boolean(before.view?.begun || (before.view?.seats[seat] && !before.view.previous)) &&
      before.present[seat] !== present[seat];
    this.state.setState({ present, awaySince, watching, cameOrWent: SEATS.find(hasChanged) ?? before.cameOrWent });
  }
}
