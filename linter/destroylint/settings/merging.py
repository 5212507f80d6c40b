"""The files that speak of a root, merged from the farthest to the nearest."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from destroylint.files.system import FileSystem
from destroylint.settings.paths import ValuesFile
from destroylint.settings.profile import Profile, last
from destroylint.settings.reading import SettingsFile
from destroylint.settings.root import RootSettings


class Layer(NamedTuple):
    """What one file says about one root."""

    common: Profile
    environments: dict[str, Profile]
    depth: int  # of the file's folder
    permanent_depth: int  # of the deepest path for which it says `permanent: true`

    def of(self, environment: str) -> Profile:
        return self.environments.get(environment, Profile())

    def protections(self, environment: str) -> Profile:
        """A file that does not know the environment may mean it by any of its own."""
        own = [self.of(environment)] if environment in self.environments else self.environments.values()
        merged = reduce(Profile.then, own, self.common)
        return Profile(keep=merged.keep, depends_on=merged.depends_on)


def layer_of(file: SettingsFile, root: Path, files: FileSystem) -> Layer:
    common, permanent_depth = file.everywhere, 0
    environments: dict[str, Profile] = {}
    for section in file.sections:
        if depths := [pattern.depth for pattern in section.patterns if pattern.covers(root)]:
            common = common.then(section.profile)
            matched = (each for glob in section.globs for each in glob.matches(root, files))
            by_glob = ((name, Profile(var_files=(ValuesFile(path),))) for path, name in matched)
            for name, profile in (*section.environments.items(), *by_glob):
                environments[name] = environments.get(name, Profile()).then(profile)
            if any(each.permanent for each in (section.profile, *section.environments.values())):
                permanent_depth = max(permanent_depth, *depths)
    return Layer(common, environments, len(file.path.parent.parts), permanent_depth)


def environments_in(layers: Sequence[Layer]) -> list[str]:
    return next((list(layer.environments) for layer in reversed(layers) if layer.environments), [""])


def merged(
    layers: Sequence[Layer], overruled: Iterable[Layer], root: Path, environment: str, files: FileSystem
) -> RootSettings:
    """Of the `overruled` files only that counts which protects something from a teardown."""
    profile, permanent_depth = Profile(), 0
    shared_files = own_files = None
    for layer in layers:
        said = layer.common.then(layer.of(environment))
        # A file in envs/ is farther from envs/prod than an item of `paths` that names it.
        if profile.permanent and permanent_depth > layer.depth and said.ephemeral:
            said = said._replace(ephemeral=None)
        profile, permanent_depth = profile.under(said), max(permanent_depth, layer.permanent_depth)
        shared_files = last(shared_files, layer.common.var_files)
        own_files = last(own_files, layer.of(environment).var_files)
    protections = reduce(Profile.then, (each.protections(environment) for each in (*overruled, *layers)), Profile())
    return RootSettings(
        environment=environment,
        ephemeral=bool(profile.ephemeral),
        keep=tuple(dict.fromkeys(entry.address for entry in protections.keep)),
        var_files=tuple(path for file in (*(shared_files or ()), *(own_files or ())) for path in file.of(root, files)),
        names_var_files=last(shared_files, own_files) is not None,
        select=profile.select or (),
        ignore=profile.ignore or (),
        severity=profile.severity,
        permanent=profile.permanent,
        fail_on=profile.fail_on,
        workspace=profile.workspace,
        get_env=profile.get_env,
        fail_on_unread=bool(profile.fail_on_unread),
        keep_entries=tuple(dict.fromkeys(protections.keep)),
        allow_destroy=tuple(dict.fromkeys(profile.allow_destroy)),
        depends_on=tuple(each for each in dict.fromkeys(protections.depends_on) if each != root),
    )
