// Run by Deno. It loads each function's own entry, and serves them all on one port.

const serve = Deno.serve;
const handlers = new Map();

for (const name of Deno.args) {
  Object.defineProperty(Deno, "serve", { value: (handler) => handlers.set(name, handler) });
  await import(`../../supabase/functions/${name}/index.ts`);
}

serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}`),
  },
  (request) => handlers.get(new URL(request.url).pathname.split("/").at(-1))(request),
);
