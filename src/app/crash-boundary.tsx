import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";

export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    const refresh = (
      <Button variant="primary" onClick={() => location.reload()}>
        Refresh Page
      </Button>
    );
    return (
      <main className="grid min-h-dvh place-items-center">
        <EmptyState icon={TriangleAlert} heading="h1" title="Something went wrong" action={refresh}>
          Refreshing keeps whatever you have saved.
        </EmptyState>
      </main>
    );
  }
}
