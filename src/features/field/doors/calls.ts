import { z } from "zod";
import { askAs } from "#backend/calls.ts";
import { device } from "#backend/device.ts";

const takenSchema = z.union([
  z.object({ problem: z.string(), is_launch: z.boolean().optional() }),
  z.object({ turf_id: z.string(), name: z.string() }),
]);

export async function takeTurf(userId: string, code: string): Promise<z.infer<typeof takenSchema>> {
  return takenSchema.parse(
    await askAs({ ...device, userId }, (client) => client.rpc("take_turf", { code })),
  );
}
