import {
  Award,
  CalendarSearch,
  ChevronRight,
  GraduationCap,
  LayoutDashboard,
  Phone,
  QrCode,
  Smartphone,
} from "lucide-react";
import { Link } from "react-router-dom";
import { useCanOnOwnGround } from "#workspace/use-can.ts";

const LINKS = [
  { to: "/events", label: "Find an event", icon: CalendarSearch },
  { to: "/doors/turf", label: "Take a turf", icon: QrCode },
  { to: "/calls", label: "Make calls", icon: Phone },
  { to: "/dashboard/actions", label: "Quizzes & Actions", icon: GraduationCap },
  { to: "/dashboard/actions", state: "badges", label: "My Badges", icon: Award },
  { to: "/sync", label: "This phone", icon: Smartphone },
];

const FOR_STAFF = [{ to: "/admin", label: "Command Center", icon: LayoutDashboard }, ...LINKS];

/** What the bottom bar has no room for. */
export function MoreLinks() {
  const links = useCanOnOwnGround("command_center.open") ? FOR_STAFF : LINKS;
  return (
    <nav
      aria-label="More"
      className="divide-y divide-line rounded-card border border-line bg-surface px-4"
    >
      {links.map(({ label, icon: Icon, ...target }) => (
        <Link
          key={label}
          {...target}
          className="flex min-h-13 items-center gap-3 font-bold hover:underline"
        >
          <Icon className="size-5" />
          <span className="flex-1">{label}</span>
          <ChevronRight className="size-5 text-muted" />
        </Link>
      ))}
    </nav>
  );
}
