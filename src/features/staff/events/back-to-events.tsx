import { ArrowLeft } from "lucide-react";
import { Link } from "react-router-dom";
import { useCanOnOwnGround } from "#workspace/use-can.ts";

export function useListPath(): string {
  return useCanOnOwnGround("command_center.open") ? "/admin/events" : "/organize";
}

export function BackToEvents() {
  return (
    <Link to={useListPath()} className="-my-2 flex min-h-target w-fit items-center gap-2 font-bold">
      <ArrowLeft className="size-5" />
      All events
    </Link>
  );
}
