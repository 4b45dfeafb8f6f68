import { type BrowserContextOptions, expect, test as base } from '@playwright/test';
import { Player } from './player';
import { BUILT_PROGRAM, ServerProcess } from './server';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const ADMIN_TOKEN = 'sixteen characters or more';

interface Fixtures {
  program: string;
  environment: Record<string, string>;
  server: ServerProcess;
  /** Opens a browser that has never been here. Unless a test asks for them, it has no effects and no offline copy, which both cost much time. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Player>;
}

/** Every test has a server of its own, and fails on any error in a page or request to another site. */
export const test = base.extend<Fixtures>({
  program: [BUILT_PROGRAM, { option: true }],
  environment: [{}, { option: true }],

  async server({ program, environment }, use) {
    const server = await new ServerProcess(program).start(environment);
    await use(server);
    await server.dispose();
    expect(server.output).not.toMatch(/"level":[56]0|Error/);
  },

  async newPlayer({ browser, server }, use) {
    const contexts = [];
    const faults = [];
    await use(async (options = DESKTOP) => {
      const baseURL = options.baseURL ?? server.url;
      const context = await browser.newContext({
        baseURL,
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      context.on(
        'console',
        (message) => /MISSING_MESSAGE|FORMATTING_ERROR/.test(message.text()) && faults.push(message.text()),
      );
      context.on('request', (request) => !request.url().startsWith(baseURL) && faults.push(request.url()));
      return new Player(await context.newPage(), options.hasTouch);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
