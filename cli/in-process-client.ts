import type { Backend } from "#local/backend.ts";
import { type ServiceClient, serviceClient } from "../supabase/functions/_shared/service-client.ts";

/** Its requests are handed to a backend in this process: nothing needs to listen. */
export function inProcessApi(backend: Backend) {
  const handOver: typeof fetch = (input, init) => backend.fetch(new Request(input, init));
  return { url: "http://127.0.0.1", secretKey: backend.keys.secret, fetch: handOver };
}

export function inProcessClient(backend: Backend): ServiceClient {
  const { url, secretKey, fetch } = inProcessApi(backend);
  return serviceClient(url, secretKey, fetch);
}
