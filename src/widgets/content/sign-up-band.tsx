import { Link } from "react-router-dom";
import { signUpBand } from "#campaign/site.ts";
import { Button } from "#ui/button.tsx";

/** The call to action that ends a page. */
export function SignUpBand() {
  return (
    <section className="bg-accent text-on-accent [--color-focus:var(--color-brand)]">
      <div className="column flex flex-wrap items-center justify-between gap-8 py-14 md:py-20">
        <div className="grid max-w-xl gap-3">
          <h2 className="headline text-3xl md:text-5xl">{signUpBand.title}</h2>
          <p className="text-balance text-lg">{signUpBand.text}</p>
        </div>
        <div
          className="flex flex-wrap gap-3 [--color-action:var(--color-brand)]
            [--color-on-action:var(--color-on-brand)]"
        >
          <Button asChild variant="primary" size="large">
            <Link to="/signup?source=get_updates">Get Updates</Link>
          </Button>
          <Button asChild variant="quiet" size="large" className="text-link">
            <Link to="/join">Volunteer</Link>
          </Button>
        </div>
      </div>
    </section>
  );
}
