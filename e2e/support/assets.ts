import { once } from "node:events";
import { get, type IncomingMessage, type ServerResponse } from "node:http";

type Asset = { reply: IncomingMessage; body: Buffer };

const kept = new Map<string, Asset>();

async function download(url: string): Promise<Asset> {
  const [reply] = (await once(get(url, { agent: false }), "response")) as [IncomingMessage];
  const asset = { reply, body: Buffer.concat(await reply.toArray()) };
  if (reply.statusCode === 200) kept.set(url, asset);
  return asset;
}

/** Each new phone asks for the whole app, which never changes. The server sends it once, uncompressed. */
export async function serveAsset(url: string, outgoing: ServerResponse): Promise<void> {
  const asset = kept.get(url) ?? (await download(url).catch(() => undefined));
  if (!asset) return void outgoing.destroy();
  const { connection: _, ...headers } = asset.reply.headers;
  outgoing.writeHead(asset.reply.statusCode ?? 502, headers).end(asset.body);
}
