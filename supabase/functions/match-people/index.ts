import { serve } from "../_shared/deno.ts";
import { matchPeople } from "./handler.ts";

serve(matchPeople);
