import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { createSecureServer } from "node:http2";
import type { AddressInfo } from "node:net";

const SELF_SIGNED = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout - -out -";

/** HTTP/2 in front of the embedded backend, which lifts a browser's limit of six requests at once. */
export async function openHttp2Front(target: string) {
  const pem = execFileSync("openssl", SELF_SIGNED.split(" "), { stdio: "pipe" });
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  const front = createSecureServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const plain = Object.entries(incoming.headers).filter(([name]) => !name.startsWith(":"));
    const headers = { ...Object.fromEntries(plain), host: incoming.authority };
    const options = { method: incoming.method, headers, agent };
    const onward = request(target + incoming.url, options, (reply) => {
      for (const name of ["connection", "keep-alive", "transfer-encoding"]) {
        delete reply.headers[name];
      }
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(front.listen(0, "127.0.0.1"), "listening");

  return {
    url: `https://127.0.0.1:${(front.address() as AddressInfo).port}`,
    close() {
      front.close();
      agent.destroy();
    },
  };
}
