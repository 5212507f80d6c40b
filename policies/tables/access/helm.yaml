rows:
  helm_release: {gives: chart, which: chart}
