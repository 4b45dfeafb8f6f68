import { applyPatch } from 'fast-json-patch';
import { io, type Socket } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import { QUIET_MS } from '@/lib/protocol/quiet';
import type { ErrorBody, Ticket } from '@/lib/protocol/room';
import type { Attendance, ClientEvents, ServerEvents } from '@/lib/protocol/socket';
import type { Member } from '@/lib/room/member';
import type { RoomView } from '@/lib/room/view';
import { type Seat, SEATS } from '@/lib/seat';
import { PASSING } from '../_browser/api';
import { SOCKET_OPTIONS } from '../_browser/sockets';

const KNOCK_AGAIN_MS = 1_000;
/** Less than this is the network's delay, and would only make the countdown stutter. */
const CLOCK_SLACK_MS = 400;
/** Socket.IO sends an event again until it is acknowledged. Its id keeps the server from acting on it twice. */
const UNTIL_ACKNOWLEDGED = { retries: Infinity, ackTimeout: 5_000 };

export interface RoomState extends Omit<Attendance, 'now'> {
  readonly link: 'connecting' | 'open' | 'lost' | 'refused';
  readonly view: RoomView | null;
  readonly member: Member | null;
  /** The server's clock, less this page's stopwatch. */
  readonly clockOffset: number;
  /** The seat that came back, until the next round. */
  readonly returned: Seat | null;
}

/** One seat's live view of a game. */
export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly state: StoreApi<RoomState> = createStore(() => ({
    link: 'connecting',
    view: null,
    present: { owner: true, player: true },
    awaySince: { owner: null, player: null },
    watching: [],
    member: null,
    clockOffset: 0,
    returned: null,
  }));

  constructor(readonly ticket: Ticket) {
    this.socket = io({ ...SOCKET_OPTIONS, ...UNTIL_ACKNOWLEDGED, auth: { ...ticket }, autoConnect: false });
  }

  /** Connects, and stays connected until the function that it gives is called. */
  open(): () => void {
    const { socket, state } = this;
    let knock: ReturnType<typeof setTimeout> | undefined;
    const check = (): void => this.check();
    let checking = setInterval(check, QUIET_MS);
    socket
      .on('connected', ({ member }) => state.setState({ member }))
      .on('init', ({ present, awaySince, watching, now, ...view }) => {
        this.attend({ present, awaySince, watching, now });
        state.setState({ link: 'open', view });
      })
      .on('update', (change) => {
        clearInterval(checking);
        checking = setInterval(check, QUIET_MS);
        this.update(change);
      })
      .on('announce', () => state.setState({ returned: null }))
      .on('attendance', (attendance) => this.attend(attendance))
      .on('joined', ({ seat }) => state.getState().view?.seats[seat] || this.greet(seat))
      // The server closes a connection on purpose only when its seat has been reopened, or its game deleted.
      .on('disconnect', (reason) => state.setState({ link: reason === 'io server disconnect' ? 'refused' : 'lost' }))
      .on('connect_error', ({ data }: Error & { data?: ErrorBody }) => {
        const isFinal = data && !PASSING.includes(data.code);
        state.setState({ link: isFinal ? 'refused' : 'lost' });
        // Socket.IO tries again by itself only when the server gave no answer.
        if (data && !isFinal) knock = setTimeout(() => socket.connect(), KNOCK_AGAIN_MS);
      })
      .connect();

    document.addEventListener('visibilitychange', check);
    return () => {
      clearTimeout(knock);
      clearInterval(checking);
      document.removeEventListener('visibilitychange', check);
      socket.off().disconnect();
    };
  }

  private update({ seq, patch }: Parameters<ServerEvents['update']>[0]): void {
    const { view } = this.state.getState();
    if (view?.seq !== seq - 1) return this.check();
    this.state.setState({ view: applyPatch(view, patch, false, false).newDocument });
  }

  /** Broadcasts are only hints: this asks the server whether the view is still the latest. */
  private check(): void {
    if (!this.socket.connected) return;
    const held = { seq: this.state.getState().view?.seq ?? 0 };
    void this.socket.emitWithAck('sync', held).then((answer) => answer.ok && this.attend(answer));
  }

  /** Someone who has just sat down was never away. */
  private greet(seat: Seat): void {
    this.state.setState(({ present }) => ({ present: { ...present, [seat]: true }, returned: null }));
  }

  private attend({ present, awaySince, watching, now }: Attendance): void {
    const before = this.state.getState();
    const clockOffset = now - performance.now();
    if (Math.abs(clockOffset - before.clockOffset) > CLOCK_SLACK_MS) this.state.setState({ clockOffset });
    if (shallow(before.present, present) && shallow(before.awaySince, awaySince) && shallow(before.watching, watching))
      return;
    const cameBack = (seat: Seat): boolean =>
      Boolean(before.view?.begun || (before.view?.seats[seat] && !before.view.previous)) &&
      !before.present[seat] &&
      present[seat];
    this.state.setState({ present, awaySince, watching, returned: SEATS.find(cameBack) ?? before.returned });
  }
}
