summary: What a well-known chart or add-on installs in a cluster. Rows are under the type that installs it
columns:
  name: {kind: text, required: true, summary: What a message calls it}
  charts: {kind: texts, default: ["*"], summary: "Globs for the name of the chart, add-on or extension"}
  groups: {kind: texts, default: [], summary: Globs for the API groups that it serves}
  kinds: {kind: texts, default: ["*"], summary: "Its kinds, in a group that it shares with another operator"}
  finalized: {kind: texts, default: [], summary: Globs for the kinds on which it puts a finalizer}
  lingering: {kind: texts, default: [], summary: Kinds whose delete returns while objects that they own still have its finalizer}
  definitions_only: {kind: flag, default: false, summary: "It holds the CRDs, and not the pods that serve them"}
  makes: {kind: value, summary: "The custom resources that the chart itself holds, as {apiVersion, kind}"}
  fills_namespace: {kind: text, summary: What comes to lie in its own namespace with a finalizer that only it removes}
  uninstall_job: {kind: flag, default: false, summary: Its uninstall runs a Job and waits for it}
  unlocked_by: {kind: text, summary: "The chart value that has to be true, or that Job refuses"}
  locked_in: {kind: versions, default: ">= 0", summary: The chart versions that refuse}
  pods_need: {kind: text, summary: What other pods lose when it is uninstalled}
  leaves: {kind: text, summary: What it makes in the cluster's network for objects that need not be in the state}
  driver: {kind: text, summary: The CSI driver that it installs}
  default_storage: {kind: flag, default: false, summary: That driver usually serves a claim that names no storage class of the configuration}
