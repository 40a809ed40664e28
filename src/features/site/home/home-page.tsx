import { Navigate, useLocation } from "react-router-dom";
import { home } from "#campaign/home.ts";
import { IssueCards } from "#widgets/content/issue-cards.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { SignUpBand } from "#widgets/content/sign-up-band.tsx";
import { SiteSection } from "#widgets/content/site-section.tsx";
import { DonationSection } from "./donation-section.tsx";
import { Hero } from "./hero.tsx";
import { InterviewExcerpt } from "./interview-excerpt.tsx";
import { MediaCarousel } from "./media-carousel.tsx";
import { NewsSection } from "./news-section.tsx";
import { Quotes } from "./quotes.tsx";

/** It draws nothing either way, so the prerendered page still matches. */
function ConfirmationRedirect() {
  const { search } = useLocation();
  if (!new URLSearchParams(search).has("code")) return null;
  return <Navigate to={{ pathname: "/email-confirmed", search }} replace />;
}

export function HomePage() {
  return (
    <>
      <PageMeta title={home.title} description={home.description} />
      <ConfirmationRedirect />
      <Hero />
      <Quotes />
      <SiteSection {...home.issues} className="bg-sunken">
        <IssueCards heading="h3" />
      </SiteSection>
      <MediaCarousel />
      <InterviewExcerpt />
      <DonationSection />
      <NewsSection />
      <SignUpBand />
    </>
  );
}
