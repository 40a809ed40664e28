import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { DonateLink } from "#widgets/content/donate-link.tsx";

const PLACES = {
  "/about": "About",
  "/issues": "Issues",
  "/get-involved": "Get Involved",
  "/signup": "Sign Up",
};

export function NotFoundPage() {
  return (
    <div className="column grid grid-cols-1 justify-items-center gap-4 py-16 text-center md:py-28">
      <title>Page not found</title>
      <meta name="robots" content="noindex" />
      <p className="eyebrow">Error 404</p>
      <h1 className="headline text-4xl md:text-6xl">Page not found</h1>
      <p className="text-lg text-muted">There is nothing at this address. Try one of these.</p>
      <div className="mt-2 flex flex-wrap justify-center gap-3">
        <Button asChild variant="primary">
          <Link to="/">Back to Home</Link>
        </Button>
        <DonateLink place="not_found">Donate</DonateLink>
      </div>
      <div className="flex flex-wrap justify-center gap-x-6">
        {Object.entries(PLACES).map(([path, label]) => (
          <Link key={path} to={path} className="text-link py-3 font-bold">
            {label}
          </Link>
        ))}
      </div>
    </div>
  );
}
