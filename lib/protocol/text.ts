import { z } from 'zod';
import { MAX_COMMAND_ID_LENGTH, MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, VISIBLE_CHARACTER } from './limits';

const CONTROL_OR_BROKEN = /[\p{Cc}\p{Cs}]/u;
const PLAIN_TEXT = 'must be plain text, without control characters';

export const nameSchema = z
  .string()
  .trim()
  .max(MAX_NAME_LENGTH, `must have 1 to ${MAX_NAME_LENGTH} characters`)
  .refine((name) => VISIBLE_CHARACTER.test(name), `must have 1 to ${MAX_NAME_LENGTH} characters`)
  .refine((name) => !CONTROL_OR_BROKEN.test(name), PLAIN_TEXT);

export const messageSchema = z
  .string()
  .trim()
  .max(MAX_MESSAGE_LENGTH, `must have at most ${MAX_MESSAGE_LENGTH} characters`)
  .refine((message) => !CONTROL_OR_BROKEN.test(message.replace(/[\t\r\n]/g, '')), PLAIN_TEXT);

export const chatMessageSchema = messageSchema.refine(
  (message) => VISIBLE_CHARACTER.test(message),
  'must not be empty',
);

export const commandIdSchema = z.string().max(MAX_COMMAND_ID_LENGTH);

/** A token of the client's making. It travels in URL paths, and is all that guards a seat. */
export const sessionSchema = z
  .string()
  .regex(/^[\w.~-]{16,200}$/, 'must be 16 to 200 random letters, digits, "-", "_", "." or "~"');
