// Loaded into the server under test, whose clock then jumps ahead by a minute and a second at each SIGUSR2.

const realNow = Date.now;
let ahead = 0;
Date.now = () => realNow() + ahead;
globalThis.process.on('SIGUSR2', () => globalThis.process.stdout.write(`Ahead by ${(ahead += 61_000)}\n`));
