import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The lines that tell the host where the server can be reached. */
export function addressLines({ address, port }: AddressInfo): string[] {
  if (address !== '::' && address !== '0.0.0.0') return [`Address:  ${urlOf(address, port)}`];
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [`Local:    ${urlOf('localhost', port)}`, ...onNetwork.map((one) => `Network:  ${urlOf(one.address, port)}`)];
}
