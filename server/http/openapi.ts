import { z, type ZodObject, type ZodType } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { errorSchema } from '@/lib/protocol/room';
import manifest from '../../package.json';
import { OPERATIONS } from './operations';

export interface Operation {
  readonly summary: string;
  readonly query?: ZodObject;
  readonly body?: ZodType;
  /** 200 unless given. */
  readonly status?: number;
  readonly reply: ZodType;
}

function json(schema: ZodType): { content: { 'application/json': { schema: ZodType } } } {
  return { content: { 'application/json': { schema } } };
}

function describe(path: string, { summary, query, body, status = 200, reply }: Operation): ZodOpenApiOperationObject {
  const parameters = Object.fromEntries([...path.matchAll(/(?<={)\w+/g)].map(([name]) => [name, z.string()]));
  return {
    summary,
    requestParams: { path: z.object(parameters), ...(query && { query }) },
    requestBody: body && { required: !body.safeParse(undefined).success, ...json(body) },
    responses: {
      [status]: { description: 'Done', ...json(reply) },
      default: { description: 'Refused, and nothing changed', ...json(errorSchema) },
    },
  };
}

export function openApiDocument(): ReturnType<typeof createDocument> {
  const paths: ZodOpenApiPathsObject = {};
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const [method = '', path = ''] = route.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, operation) };
  }
  const info = { title: 'Wardroom', version: manifest.version, description: manifest.description };
  return createDocument({ openapi: '3.1.0', info, paths }, { reused: 'ref' });
}
