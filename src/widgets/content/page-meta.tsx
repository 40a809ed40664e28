import { useEffect } from "react";
import { useLocation } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { socialCardPath } from "#domain/content/site-path.ts";

type PageMetaProps = {
  title: string;
  description: string;
  /** The page whose picture stands for one that has none of its own. */
  cardOf?: string;
};

/** A public page's title, description and social card. React moves them into the head. */
export function PageMeta({ title, description, cardOf }: PageMetaProps) {
  const path = useLocation().pathname.replace(/(.)\/$/, "$1");
  const origin = import.meta.env.SSR ? campaign.siteUrl : location.origin;
  const url = origin + path;
  // The page that was sent as HTML has now come alive, or been replaced.
  useEffect(() => document.getElementById("root")?.removeAttribute("data-prerendered"), []);
  return (
    <>
      <title>{`${title} | ${campaign.name}`}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={campaign.name} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={url} />
      <meta property="og:image" content={origin + socialCardPath(cardOf ?? path)} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="canonical" href={url} />
    </>
  );
}
