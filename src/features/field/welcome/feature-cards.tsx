import { ArrowRight, Camera, Lock, type LucideIcon, MapIcon, Megaphone, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { PHOTO_POINTS } from "#domain/accounts/photo.ts";
import { POINTS } from "#domain/impact/score.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";

const FEATURES = [
  {
    icon: Users,
    title: "Build Your Network",
    text: "List the friends, family and neighbors whom you could bring along.",
    action: "Add contacts",
    to: "/dashboard/contacts",
  },
  {
    icon: MapIcon,
    title: "Explore the Map",
    text: "See every precinct in the district, and where help is needed.",
    action: "Open the map",
    to: "/dashboard/district",
  },
  {
    icon: Megaphone,
    title: "Take Action",
    text: `Test what you know. Each quiz that you pass adds ${POINTS.quiz} to your impact score.`,
    action: "Take a quiz",
    to: "/dashboard/actions",
  },
  {
    icon: Camera,
    title: "Add Your Photo",
    text: `Put a face to your name. Your first photo is worth ${PHOTO_POINTS} points.`,
    action: "Upload a photo",
    to: "/upload-photo",
  },
];

type FeatureCardProps = { icon: LucideIcon; title: string; text: string; children: ReactNode };

function FeatureCard({ icon: Icon, title, text, children }: FeatureCardProps) {
  return (
    <li className="flex flex-col gap-2 rounded-card border border-line bg-surface p-5">
      <div className="flex items-center gap-3">
        <span className="grid size-11 shrink-0 place-items-center rounded-full bg-accent">
          <Icon className="size-5 text-on-accent" />
        </span>
        <h3 className="font-bold text-lg leading-tight">{title}</h3>
      </div>
      <p className="mb-2 flex-1 text-muted">{text}</p>
      {children}
    </li>
  );
}

export function FeatureCards({ isVerified }: { isVerified: boolean }) {
  return (
    <>
      {!isVerified && (
        <Notice tone="waiting">
          <strong className="block">Email Verification Required</strong>
          Please verify your email address before building your network.
        </Notice>
      )}
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {FEATURES.map(({ action, to, ...card }) => (
          <FeatureCard key={to} {...card}>
            {isVerified ? (
              <Button asChild variant="primary">
                <Link to={to}>
                  {action}
                  <ArrowRight className="size-5" />
                </Link>
              </Button>
            ) : (
              <Button disabled>
                <Lock className="size-5" />
                {action}
              </Button>
            )}
          </FeatureCard>
        ))}
      </ul>
    </>
  );
}
