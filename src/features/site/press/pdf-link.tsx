import { Download } from "lucide-react";
import { pressRelease } from "#campaign/media.ts";
import { Button } from "#ui/button.tsx";

export function PdfLink() {
  return (
    <Button asChild>
      <a href={pressRelease.pdf} download>
        <Download className="size-5" />
        Download PDF
      </a>
    </Button>
  );
}
