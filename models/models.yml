# The pretrained models that Helpr downloads once. Each file comes from its `url`, or from the
# Hugging Face repository `hub`, and is refused unless its size and SHA-256 match.
encoder:
  purpose: sentence encoder
  licence: Apache-2.0
  hub: Xenova/all-MiniLM-L6-v2
  revision: 751bff37182d3f1213fa05d7196b954e230abad9
  files:
    - path: onnx/model_quantized.onnx
      bytes: 22972370
      sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    - path: tokenizer.json
      bytes: 711661
      sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0

whisper:
  purpose: Whisper recogniser
  licence: Apache-2.0
  hub: openai/whisper-base
  revision: e37978b90ca9030d5170a5c07aadb050351a65bb
  prepare: whisper-onnx
  files:
    - path: model.safetensors
      bytes: 290403936
      sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    - path: config.json
      bytes: 1983
      sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
    - path: generation_config.json
      bytes: 3807
      sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
    - path: tokenizer.json
      bytes: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566

vosk:
  purpose: Vosk recogniser
  licence: Apache-2.0
  hub: rhasspy/vosk-models
  prepare: unzip
  files:
    - path: en/vosk-model-small-en-us-0.15.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
      bytes: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

# For a project in another language, by its code.
vosk-de:
  purpose: German Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-de-0.15.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-de-0.15.zip
      bytes: 46499967
      sha256: b7e53c90b1f0a38456f4cd62b366ecd58803cd97cd42b06438e2c131713d5e43

vosk-es:
  purpose: Spanish Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-es-0.42.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-es-0.42.zip
      bytes: 39817833
      sha256: 09b239888f633ef2f0b4e09736e3d9936acfd810bc65d53fad45261762c6511f

vosk-fr:
  purpose: French Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-fr-0.22.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-fr-0.22.zip
      bytes: 42233323
      sha256: cabf6180e177eb9b3a9a9d43a437bd5e549f3a7d09525e5d69a3fed787be12ad

vosk-it:
  purpose: Italian Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-it-0.22.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-it-0.22.zip
      bytes: 49665141
      sha256: 9ec65e75861d1c6c2e457cccd932705340dcdf233f5b239f00733b4de0bf3267

vosk-pt:
  purpose: Portuguese Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-pt-0.3.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-pt-0.3.zip
      bytes: 32453112
      sha256: 6e1ce909032e1afa7a88e68a3d628ecafff302bdf195befab308826c395e93b7

vosk-ru:
  purpose: Russian Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-ru-0.22.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-ru-0.22.zip
      bytes: 46236750
      sha256: 961d5ff98a17f4aa6de69864d0aa71fa5bac682301d2b5d17a3f24c5c99a46d4

vosk-zh:
  purpose: Chinese Vosk recogniser
  licence: Apache-2.0
  prepare: unzip
  files:
    - path: vosk-model-small-cn-0.22.zip
      url: https://alphacephei.com/vosk/models/vosk-model-small-cn-0.22.zip
      bytes: 43898754
      sha256: 3af8b0e7e0f835ae9d414ce5df580237a3cfb08d586c9fbbb0f7ff29ad5b14ba

en_US-ljspeech-medium:
  purpose: Piper voice
  licence: see the MODEL_CARD beside the voice in its repository
  hub: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  files:
    - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
      bytes: 63531379
      sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
      bytes: 4972
      sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860

en_US-john-medium:
  purpose: Piper voice
  licence: see the MODEL_CARD beside the voice in its repository
  hub: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  files:
    - path: en/en_US/john/medium/en_US-john-medium.onnx
      bytes: 63531379
      sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    - path: en/en_US/john/medium/en_US-john-medium.onnx.json
      bytes: 4965
      sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a

en_GB-cori-high:
  purpose: Piper voice
  licence: see the MODEL_CARD beside the voice in its repository
  hub: rhasspy/piper-voices
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  files:
    - path: en/en_GB/cori/high/en_GB-cori-high.onnx
      bytes: 114219352
      sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    - path: en/en_GB/cori/high/en_GB-cori-high.onnx.json
      bytes: 4963
      sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
