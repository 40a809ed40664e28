// Being started is its whole job: see `nudgeBrowser`.
self.close();
