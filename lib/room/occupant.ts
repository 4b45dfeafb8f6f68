import type { OccupantView } from '../protocol/room';
import type { Occupant } from './events';

export function occupantView(occupant: Occupant): OccupantView {
  if (occupant.type === 'person') return { name: occupant.name, message: occupant.message, computer: null };
  const { level } = occupant;
  return { name: level.charAt(0).toUpperCase() + level.slice(1), message: '', computer: level };
}
