import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { useVerification } from "#widgets/accounts/calls.ts";
import { VerificationNotice } from "#widgets/accounts/verification-notice.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { AddressLookup } from "#widgets/geo/address-lookup.tsx";
import { useWelcomeEmail } from "#widgets/messages/use-welcome-email.ts";
import { useSession } from "#workspace/session/session.ts";
import { useNewcomer } from "./calls.ts";
import { FeatureCards } from "./feature-cards.tsx";
import { QuickStart } from "./quick-start.tsx";

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 content-start gap-3">
      <h2 className="headline text-2xl md:text-3xl">{title}</h2>
      {children}
    </section>
  );
}

function LogInFirst() {
  return (
    <div className="grid grid-cols-1 gap-3">
      <p>Log in to verify your address and to start building your network.</p>
      <Button asChild variant="primary">
        <Link to="/auth?from=%2Fwelcome">Log In</Link>
      </Button>
    </div>
  );
}

export function WelcomePage() {
  const session = useSession();
  const userId = session?.tokens ? session.userId : undefined;
  const isVerified = useVerification(userId).data?.email_verified ?? false;
  const newcomer = useNewcomer(userId, isVerified);
  const firstName = newcomer?.first_name;
  useWelcomeEmail(newcomer);

  return (
    <>
      <title>{`Welcome to ${campaign.name}`}</title>
      <PageHero eyebrow={campaign.name} title={firstName ? `Welcome, ${firstName}!` : "Welcome!"}>
        This campaign is neighbors talking to neighbors. Here is how to begin.
      </PageHero>
      <div className="column grid grid-cols-1 gap-12 py-10 md:py-14">
        <div className="grid grid-cols-1 gap-12 lg:grid-cols-2 lg:gap-8">
          <div className="grid grid-cols-1 content-start gap-12">
            <Section title={isVerified ? "Thank you" : "Verify your e-mail"}>
              <Card>
                {session === undefined || userId ? <VerificationNotice /> : <LogInFirst />}
              </Card>
            </Section>
            <Section title="Quick start">
              <QuickStart />
            </Section>
          </div>
          <Section title="Find your precinct">
            <AddressLookup />
          </Section>
        </div>
        <Section title="What you can do">
          <FeatureCards isVerified={isVerified} />
        </Section>
      </div>
    </>
  );
}
