// Import this before anything else in a page or a worker. Zod would try `eval`, and the
// Content-Security-Policy would report it. The home page has no zod to call `z.config` on.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
