import { Award, CalendarDays, LayoutDashboard, ListChecks, LogOut, UserCog } from "lucide-react";
import { useEffect, useState } from "react";
import { useNavigate } from "react-router-dom";
import { setAccountHint } from "#backend/account-hint.ts";
import { can, canOnOwnGround } from "#domain/accounts/permissions.ts";
import { percentComplete, profileChecklist } from "#domain/impact/goals.ts";
import { Button } from "#ui/button.tsx";
import { Menu } from "#ui/menu.tsx";
import { useAvatar } from "#widgets/accounts/use-avatar.ts";
import { useFigures } from "#widgets/impact/use-figures.ts";
import { useSignOut } from "#workspace/session/use-sign-out.tsx";
import { usePhoneQuery, useProfile, useWorkspace } from "#workspace/workspace.ts";
import { useAskBeforeLeavingWork } from "./unsent-work.ts";
import { useThumbnail } from "./use-thumbnail.ts";

export function AccountMenu() {
  const { session } = useWorkspace();
  const profile = useProfile();
  const { signOut, question } = useSignOut(session.userId);
  const navigate = useNavigate();
  const avatar = useAvatar();
  const [isOpen, setOpen] = useState(false);
  const figures = useFigures(isOpen);
  const isIncomplete = figures && percentComplete(profileChecklist(figures)) < 100;
  useAskBeforeLeavingWork();

  const names = [profile?.first_name, profile?.last_name].filter((name): name is string => !!name);
  const initials = (names.length > 0 ? names : [session.email]).map(([first]) => first).join("");

  const isStaff = canOnOwnGround(profile, "command_center.open");
  const precinct = usePhoneQuery((db) => db.precincts.filter((each) => each.is_captain).first());
  const isOrganizer = can(profile, "events.organize", precinct);
  const isSharedDevice = Boolean(session.sharedTab);
  const photo = useThumbnail(avatar);
  useEffect(
    () => setAccountHint({ initials, isStaff, photo }, isSharedDevice),
    [initials, isStaff, photo, isSharedDevice],
  );

  return (
    <>
      <Menu
        onOpenChange={setOpen}
        trigger={
          <Button variant="quiet" size="icon" aria-label={`Account: ${initials}`}>
            {avatar ? (
              <img src={avatar} alt="" className="size-9 rounded-full object-cover" />
            ) : (
              <span
                className="grid size-9 place-items-center rounded-full bg-accent text-on-accent
                text-sm uppercase"
              >
                {initials}
              </span>
            )}
          </Button>
        }
        heading={
          <>
            <p className="font-bold">{names.join(" ")}</p>
            <p className="text-muted text-sm">{session.email}</p>
            {profile?.email_verified === false && (
              <p className="text-sm text-waiting">Verify this address in My Account.</p>
            )}
          </>
        }
        items={[
          { label: "My Account", icon: UserCog, onSelect: () => navigate("/account") },
          ...(isIncomplete
            ? [
                {
                  label: "Complete Your Profile",
                  icon: ListChecks,
                  onSelect: () => navigate("/dashboard/contacts", { state: "checklist" }),
                },
              ]
            : []),
          {
            label: "My Badges",
            icon: Award,
            onSelect: () => navigate("/dashboard/actions", { state: "badges" }),
          },
          ...(isOrganizer
            ? [{ label: "Plan Events", icon: CalendarDays, onSelect: () => navigate("/organize") }]
            : []),
          ...(isStaff
            ? [
                {
                  label: "Command Center",
                  icon: LayoutDashboard,
                  onSelect: () => navigate("/admin"),
                },
              ]
            : []),
          { label: "Logout", icon: LogOut, onSelect: signOut },
        ]}
      />
      {question}
    </>
  );
}
