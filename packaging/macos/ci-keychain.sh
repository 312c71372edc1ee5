#!/usr/bin/env bash
# On a GitHub runner: puts the Developer ID certificate, and the notary's password if there is one,
# in a new keychain, and tells the later steps their names.
set -euo pipefail
keychain=$RUNNER_TEMP/signing.keychain-db
certificate=$RUNNER_TEMP/certificate.p12
password=$(uuidgen)

security create-keychain -p "$password" "$keychain"
security set-keychain-settings -lut 21600 "$keychain"
security unlock-keychain -p "$password" "$keychain"
printf %s "$MAC_CERTIFICATE" | base64 --decode >"$certificate"
security import "$certificate" -k "$keychain" -P "$MAC_CERTIFICATE_PASSWORD" -f pkcs12 -T /usr/bin/codesign
rm "$certificate"
# Or codesign would wait for a click.
security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain"

identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ && !n++ {print $2}')
echo "PALEO_MAC_IDENTITY=${identity:?the certificate is not a valid Developer ID Application one}" >>"$GITHUB_ENV"

if [ -n "${APPLE_APP_PASSWORD:-}" ]; then
  xcrun notarytool store-credentials paleo --keychain "$keychain" \
    --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
  printf '%s\n' PALEO_MAC_NOTARY_PROFILE=paleo "PALEO_MAC_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
fi
