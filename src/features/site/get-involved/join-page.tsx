import { Coffee, HandHeart, type LucideIcon, Signpost, Users } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Link } from "react-router-dom";
import { joinPage, waysToHelp } from "#campaign/involvement.ts";
import { donations } from "#campaign/site.ts";
import { Button } from "#ui/button.tsx";
import { DonateLink } from "#widgets/content/donate-link.tsx";
import { DonationAmounts } from "#widgets/content/donation-amounts.tsx";
import { PageBody } from "#widgets/content/page-body.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { useAnyHost } from "#widgets/content/use-any-host.ts";

const ICONS = { volunteer: Users, "yard-sign": Signpost, event: Coffee };

type WayCardProps = { icon: LucideIcon; title: string; text: string; children: ReactNode };

function WayCard({ icon: Icon, title, text, children }: WayCardProps) {
  return (
    <section className="panel flex flex-col gap-4 p-6 lg:p-8">
      <Icon className="size-12 rounded-full bg-accent p-3 text-on-accent" />
      <h2 className="headline text-2xl">{title}</h2>
      <p className="flex-1 text-lg text-muted">{text}</p>
      {children}
    </section>
  );
}

function Film() {
  const { video, poster, caption } = joinPage.film;
  const film = useRef<HTMLVideoElement>(null);
  useAnyHost(film, video);
  return (
    <figure className="flex flex-col gap-3 lg:col-span-2">
      <video
        ref={film}
        src={video}
        poster={poster}
        preload="none"
        controls
        muted
        playsInline
        className="aspect-video w-full flex-1 rounded-3xl object-cover object-right"
      />
      <figcaption className="text-muted text-sm">{caption}</figcaption>
    </figure>
  );
}

export function JoinPage() {
  return (
    <>
      <PageMeta title={joinPage.title} description={joinPage.intro} />
      <PageHero title={joinPage.title}>{joinPage.intro}</PageHero>
      <PageBody>
        <div className="grid grid-cols-1 gap-6 lg:grid-cols-3">
          {waysToHelp.map(({ interest, title, text, action }) => (
            <WayCard key={interest} icon={ICONS[interest]} title={title} text={text}>
              <Button asChild variant="primary">
                <Link to={`/get-involved#${interest}`}>{action}</Link>
              </Button>
            </WayCard>
          ))}
          <WayCard icon={HandHeart} title="Donate" text={joinPage.donate}>
            <DonationAmounts place="join" />
            <DonateLink place="join">DONATE NOW</DonateLink>
            <p className="text-muted text-sm">{donations.notice}</p>
          </WayCard>
          <Film />
        </div>
      </PageBody>
    </>
  );
}
