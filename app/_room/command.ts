import { useAction, type Action } from '../_browser/action';
import { api } from '../_browser/api';
import { useConnection } from './room-context';

type Verb = 'setpublic' | 'invitebot' | 'resign' | 'cancel' | 'claim' | 'offer' | 'answer' | 'withdraw';

/** Sends the room a command. What comes of it arrives as a change of the view. */
export function useCommand(): Action<[verb: Verb, body?: object]> {
  const { game, session } = useConnection().credentials;
  return useAction(async (verb: Verb, body: object = {}) => {
    await api(`/games/${game}/${session}/${verb}`, body);
  });
}
