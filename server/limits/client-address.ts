import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/** Some proxies, such as Azure's, forward "192.0.2.1:50123" or "[2001:db8::1]:50123". */
function withoutPort(address: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? address.replace(/^([\d.]+):\d+$/, '$1');
}

/** Tells who a request is from. */
export class ClientAddresses {
  private readonly isProxy: (address: string, hop: number) => boolean;

  constructor(proxies: readonly string[]) {
    const isListed = proxyAddress.compile([...proxies]);
    this.isProxy = (address, hop) => isListed(withoutPort(address), hop);
  }

  /** What limits are counted by. One IPv6 household has a whole /64 to choose from. */
  of(request: IncomingMessage): string {
    const given = withoutPort(proxyAddress(request, this.isProxy) ?? '');
    if (!ipaddr.isValid(given)) return '';
    const address = ipaddr.process(given);
    return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
  }

  /** Drops the forwarded headers of a request that no declared proxy has sent. */
  stripUntrustedHeaders(request: IncomingMessage): void {
    if (this.isProxy(request.socket.remoteAddress ?? '', 0)) return;
    for (const name of ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto']) request.headers[name] = undefined;
  }
}
