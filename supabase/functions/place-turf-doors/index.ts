import { serve } from "../_shared/deno.ts";
import { placeTurfDoors } from "./handler.ts";

serve(placeTurfDoors);
