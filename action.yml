name: destroylint
description: Find out what a Terraform change destroys, and why a destroy would fail
branding:
  icon: trash-2
  color: red

inputs:
  paths:
    description: Directories or files to check, one on each line
    default: .
  fail-on:
    description: The least severity that fails the job (error, warning, note or never). By default as in the settings, or warning
    default: ""
  base:
    description: The branch, tag or commit to compare with, or `none`. By default that of the pull request or merge queue
    default: ""
  token:
    description: Used only to fetch the base, if the checkout kept no credentials
    default: ${{ github.token }}
  args:
    description: More flags for `destroylint check`, split at spaces and line ends. No shell reads them
    default: ""
  working-directory:
    description: Where paths start, and where the search for .destroylint.yaml starts
    default: .
  upload-sarif:
    description: Whether to upload the findings to code scanning, which needs `security-events` permission
    default: "true"
  category:
    description: The code scanning category. Give each use in one workflow its own
    default: destroylint

outputs:
  exit-code:
    description: 0 nothing at or above fail-on, 1 findings, 2 the check was not done in full
    value: ${{ steps.check.outputs.exit-code }}
  sarif-file:
    description: The SARIF report. Empty if the check was not done in full
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I, or Python would import a venv.py from the repository that is checked.
      run: |
        # setup-python exports nothing, and its Python finds its library unasked only on GitHub's own runners.
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        home=$(mktemp -d "$RUNNER_TEMP/destroylint.XXXXXX")
        "$PYTHON" -I -m venv "$home"
        bin="$home/bin"
        [ -d "$bin" ] || bin="$home/Scripts"
        "$bin/pip" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "program=$bin/destroylint" >> "$GITHUB_OUTPUT"

    - id: base
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        QUEUED: ${{ github.event.merge_group.base_sha }}
        TOKEN: ${{ inputs.token }}
      run: |
        base="${BASE:-${GITHUB_BASE_REF:-$QUEUED}}"
        if [ -z "$base" ] || [ "$base" = none ]; then exit 0; fi
        base="${base#origin/}"
        export GIT_TERMINAL_PROMPT=0
        fetch() {
          git fetch --quiet --no-tags --no-recurse-submodules "$@" 2>/dev/null ||
            GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.${GITHUB_SERVER_URL:-https://github.com}/.extraheader" \
              GIT_CONFIG_VALUE_0="AUTHORIZATION: basic $(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\n')" \
              git fetch --quiet --no-tags --no-recurse-submodules "$@"
        }
        found() {
          for name in refs/destroylint/base "refs/remotes/origin/$base" "$base"; do
            if commit=$(git merge-base --end-of-options "$name" HEAD 2>/dev/null); then return 0; fi
          done
          return 1
        }
        git update-ref -d refs/destroylint/base
        # A checkout has one commit, and the point where it left the base is usually near.
        for depth in --depth=20 --deepen=500 --unshallow; do
          if found; then break; fi
          if [ "$(git rev-parse --is-shallow-repository)" = false ]; then depth=--no-tags; fi
          fetch "$depth" origin "+$base:refs/destroylint/base" "$(git rev-parse HEAD)"
        done
        found || { echo "::error::The base has no commit in common with what is checked out."; exit 2; }
        echo "commit=$commit" >> "$GITHUB_OUTPUT"

    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PROGRAM: ${{ steps.install.outputs.program }}
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASE: ${{ steps.base.outputs.commit }}
        ARGS: ${{ inputs.args }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        sarif="$(mktemp -d "$RUNNER_TEMP/destroylint.XXXXXX")/destroylint.sarif"
        words=(check --format github --also "sarif=$sarif" --also "markdown=$GITHUB_STEP_SUMMARY")
        if [ -n "$FAIL_ON" ]; then words+=("--fail-on=$FAIL_ON"); fi
        if [ -n "$BASE" ]; then words+=("--base=$BASE"); fi
        set -f
        for word in $ARGS; do words+=("$word"); done
        words+=(--)
        while read -r path; do
          if [ -n "$path" ]; then words+=("$path"); fi
        done <<< "$PATHS"

        code=0
        "$PROGRAM" "${words[@]}" || code=$?
        echo "exit-code=$code" >> "$GITHUB_OUTPUT"
        # Uploading a partial report would close the alerts in what was not read.
        if [ "$code" -le 1 ]; then echo "sarif-file=$sarif" >> "$GITHUB_OUTPUT"; fi

    - id: upload
      if: inputs.upload-sarif == 'true' && steps.check.outputs.sarif-file != ''
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
      with:
        sarif_file: ${{ steps.check.outputs.sarif-file }}
        category: ${{ inputs.category }}

    - id: verdict
      shell: bash
      env:
        CODE: ${{ steps.check.outputs.exit-code }}
      run: exit "$CODE"
