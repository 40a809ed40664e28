import { Link } from "react-router-dom";
import { site } from "#campaign/site.ts";

export function Wordmark() {
  return (
    <Link to="/" className="flex min-h-target items-center whitespace-nowrap">
      <img src={site.logo} alt="" className="-ml-2 size-12 max-[359px]:hidden md:size-14" />
      <span className="grid">
        <span className="headline text-xl md:text-2xl">{site.wordmark.name}</span>{" "}
        <span className="font-bold text-accent text-xs uppercase tracking-widest">
          {site.wordmark.line}
        </span>
      </span>
    </Link>
  );
}
